@"%~dp0..\tools\launch.cmd" thsdos %*
