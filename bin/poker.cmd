@"%~dp0..\tools\launch.cmd" poker %*
