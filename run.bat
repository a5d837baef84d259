@echo off
rem Builds Karst if its sources are present and have changed, then starts Delve. See: run.bat --help
setlocal DisableDelayedExpansion
set "project_directory=%~dp0."
rem A Unix find earlier on the PATH, such as Git's, takes other arguments.
set "find=%SystemRoot%\System32\find.exe"
set "java="
for %%j in (java.exe) do set "java=%%~$PATH:j"
if defined JAVA_HOME set "java=%JAVA_HOME:"=%\bin\java.exe"
if not exist "%java%" goto report_missing_java

rem An unpacked archive is never modified and a read-only checkout cannot be, so both use the user's cache directory.
set "cache_name=%~dp0"
set "cache_name=%cache_name::=%"
set "build_directory=%LOCALAPPDATA%\karst\%cache_name:\=-%"
if exist "%project_directory%\pom.xml" goto check_build
set "app_directory=%project_directory%\app"
set "javafx_directory=%app_directory%\javafx\win"
if exist "%app_directory%\lib\" goto check_aot_cache
>&2 echo There is neither pom.xml nor app\lib beside run.bat: unpack all of the files that it came with.
exit /b 1

:check_build
mkdir "%project_directory%\target\launcher\sources" 2>nul
if exist "%project_directory%\target\launcher\sources\" set "build_directory=%project_directory%\target\launcher"
set "app_directory=%build_directory%\app"
set "javafx_directory=%app_directory%\javafx"

rem A build keeps a copy of its sources, and xcopy lists the files that are newer than their copies.
if not exist "%build_directory%\built" goto build_project
xcopy /d /l /s /y /f "%project_directory%\src\main" "%build_directory%\sources\" | "%find%" " -> " >nul
if not errorlevel 1 goto build_project
xcopy /d /l /y /f "%project_directory%\pom.xml" "%build_directory%\sources\" | "%find%" " -> " >nul
if not errorlevel 1 goto build_project
goto check_aot_cache

:build_project
call :check_java_version
if errorlevel 1 goto report_missing_java
call mvn -version >nul 2>&1
if errorlevel 1 goto report_missing_maven
>&2 echo Building Karst...
del "%build_directory%\built" "%build_directory%\*.aot" 2>nul
for %%d in (app classes maven-status sources) do rmdir /s /q "%build_directory%\%%d" 2>nul
xcopy /s /y /q "%project_directory%\src\main" "%build_directory%\sources\" >nul
xcopy /y /q "%project_directory%\pom.xml" "%build_directory%\sources\" >nul
pushd "%project_directory%"
call mvn -B -q "-Dlauncher=%build_directory%" package <nul >"%build_directory%\log" 2>&1
set "build_exit_code=%errorlevel%"
popd
if not "%build_exit_code%"=="0" goto report_build_failure
type nul >"%build_directory%\built"

:check_aot_cache
set java_options="@%project_directory%\.launcher\java.options" "-Dkarst.content=%project_directory%" --module-path "%javafx_directory%" --add-modules javafx.graphics "--enable-native-access=javafx.graphics,ALL-UNNAMED"

rem The JVM loads every class of its AOT cache at start-up, so commands that never open a window have a smaller cache.
set "cache_profile=window"
if "%~1"=="generate" set "cache_profile=generate"
for %%c in (screenshot bot sweep find convert check) do if "%~1"=="%%c" set "cache_profile=headless"

rem The AOT cache is valid for one JVM and one set of jars, so its name holds the modification times of both.
for %%j in ("%java%") do for %%l in ("%app_directory%\lib") do set "timestamps=%%~tj-%%~zj-%%~tl"
set "timestamps=%timestamps:/=%"
set "timestamps=%timestamps::=%"
set "aot_cache=%build_directory%\%cache_profile%-%timestamps: =%.aot"
set "upgraded_jar=%build_directory%\%cache_profile%.jar"
if exist "%aot_cache%" goto start_game
call :check_java_version
if errorlevel 1 goto report_missing_java
>&2 echo Creating the start-up cache, which takes several seconds once per build...
mkdir "%build_directory%" 2>nul
del "%build_directory%\%cache_profile%-*.aot" "%upgraded_jar%" 2>nul
"%java%" -cp "%app_directory%\lib\*" karst.cli.ClassFileUpgrader "%upgraded_jar%" <nul >nul 2>&1
"%java%" %java_options% -XX:+UseSerialGC "-XX:AOTCacheOutput=%aot_cache%" -cp "%upgraded_jar%;%app_directory%\lib\*" -Dkarst.trainingProfile=%cache_profile% "-Dkarst.trainingDirectory=%build_directory%\training" delve.Delve <nul >nul 2>&1
rmdir /s /q "%build_directory%\training" 2>nul
rem If the training run failed, the cache is an empty file and the game starts without it.
if not exist "%aot_cache%" type nul >"%aot_cache%" 2>nul

:start_game
set aot_options=-cp "%app_directory%\lib\*"
if exist "%aot_cache%" for %%c in ("%aot_cache%") do if not "%%~zc"=="0" set aot_options="-XX:AOTCache=%aot_cache%" -XX:+UnlockDiagnosticVMOptions -XX:ArchiveRelocationMode=0 -Xlog:disable -cp "%upgraded_jar%;%app_directory%\lib\*"
rem The training run's method profiles start compilations at once, which delays a short command or a window.
if not "%cache_profile%"=="headless" set aot_options=%aot_options% -XX:-AOTReplayTraining
rem The JVM refuses to start with two garbage collectors, or with an initial heap size above the maximum.
set "user_options=%JAVA_OPTS% %JDK_JAVA_OPTIONS% %JAVA_TOOL_OPTIONS% "
set "user_options=%user_options:"=%"
set "collector_option=-XX:+UseSerialGC"
if not "%user_options:GC =%"=="%user_options%" set "collector_option="
set "heap_option=-Xms96m"
if not "%user_options:-Xm=%"=="%user_options%" set "heap_option="
if not "%user_options:HeapSize=%"=="%user_options%" set "heap_option="
"%java%" %java_options% %aot_options% %collector_option% %heap_option% -Dkarst.launcher=run.bat %JAVA_OPTS% delve.Delve %*
exit /b %errorlevel%

rem Succeeds on JDK 25 or newer, because older JVMs reject the option.
:check_java_version
"%java%" -XX:-UseCompactObjectHeaders -version >nul 2>&1
exit /b %errorlevel%

:report_missing_java
>&2 echo Java was not found or is too old: install JDK 25 or newer, and check JAVA_HOME.
exit /b 1

:report_missing_maven
>&2 echo Maven was not found: install Maven 3.10 or newer.
exit /b 1

:report_build_failure
>&2 type "%build_directory%\log"
>&2 echo The build failed. It requires JDK 25 and Maven 3.10 or newer, and a network connection the first time.
exit /b 1
