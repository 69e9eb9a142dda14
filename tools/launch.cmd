@echo off
rem The end of every launcher for Windows. It has no labels, which cmd loses in a file with LF alone.
setlocal DisableDelayedExpansion
rem Python is looked for on PATH only, and never in the current folder. py.exe is preferred, because
rem python.exe may be no more than a link to the Microsoft Store.
set "THSDOS_PYTHON="
for %%p in (python.exe py.exe) do if not "%%~$PATH:p"=="" set "THSDOS_PYTHON=%%~$PATH:p"
if not defined THSDOS_PYTHON echo thsdos needs Python 3.10 or later, but there is no py or python on PATH.>&2
if not defined THSDOS_PYTHON exit /b 1
"%THSDOS_PYTHON%" "%~dp0launch.py" --set-up %*
exit /b %ERRORLEVEL%
