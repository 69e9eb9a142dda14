@"%~dp0..\tools\launch.cmd" yes %*
