@echo off
rem Installs whatever is missing on Windows. It says what it installs, and does nothing when all is there.
set "PATH=%PATH%;%USERPROFILE%\.cargo\bin"

cargo --version >nul 2>nul
if not errorlevel 1 goto check_version
echo setup: installing Rust with rustup. If it offers Visual Studio's C++ tools, accept them: Rust links with those.
curl.exe --proto =https --tlsv1.2 -sSfL -o "%TEMP%\rustup-init.exe" https://win.rustup.rs/x86_64
if errorlevel 1 goto no_rust
"%TEMP%\rustup-init.exe"
if errorlevel 1 goto no_rust

:check_version
rem Cargo itself names a Rust that is too old, and the version that is needed.
rustc --print host-tuple | findstr /c:"windows-gnu" >nul
if errorlevel 1 goto add_target
dlltool --version >nul 2>nul
if not errorlevel 1 goto add_target
echo setup: with Rust's GNU toolchain, building the command needs MinGW-w64 on the PATH. Games don't.
echo setup: install that, or change toolchain with: rustup default stable-msvc
exit /b 1

:add_target
for /f "delims=" %%f in ('rustc --print target-libdir --target wasm32-unknown-unknown') do if exist "%%f" exit /b 0
echo setup: adding Rust's wasm32-unknown-unknown target
rustup target add wasm32-unknown-unknown
exit /b %errorlevel%

:no_rust
echo setup: Rust was not installed; get it from https://rustup.rs
exit /b 1
