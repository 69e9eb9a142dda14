@"%~dp0..\tools\launch.cmd" mfour %*
