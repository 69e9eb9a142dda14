@"%~dp0..\tools\launch.cmd" robin %*
