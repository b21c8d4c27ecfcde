@echo off
rem Starts Nonet's JVM. JAVA_HOME chooses it, and NONET_JAVA_OPTS adds options to it.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"

set OPTIONS="@%~dp0command.options"
for %%S in (up broker ingest worker results) do if "%~1"=="%%S" set OPTIONS="@%~dp0service.options"
if "%~1"=="rate" set OPTIONS=%OPTIONS% "@%~dp0rate.options"

"%JAVA%" %OPTIONS% %NONET_JAVA_OPTS% -jar "%~dp0..\nonet.jar" %*
exit /b %ERRORLEVEL%
