@echo off
rem Sets up, builds and runs recre8 with the given arguments.
setlocal
call "%~dp0setup.cmd"
if errorlevel 1 exit /b 1
cargo run --locked --manifest-path "%~dp0..\Cargo.toml" --bin recre8 -- %*
exit /b %errorlevel%
