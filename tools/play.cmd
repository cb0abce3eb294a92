@echo off
rem Sets up, builds and runs recre8 with the given arguments.
setlocal
call "%~dp0setup.cmd"
if errorlevel 1 exit /b 1
rem Only `edit` waits for the studio to be built.
set features=
if "%~1"=="edit" set features=studio
cargo run --locked --manifest-path "%~dp0cli\Cargo.toml" --no-default-features "--features=%features%" -- %*
exit /b %errorlevel%
