//! Running programs apart from the settings of the machine.

use std::{
    env,
    fs::{self, File},
    net::TcpListener,
    os::unix::fs::{FileExt, PermissionsExt},
    path::Path,
    process::{Child, Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use super::assert_has;

pub const BATTLESHIP: &str = env!("CARGO_BIN_EXE_battleship");

pub fn command(program: &str, folder: &Path) -> Command {
    let mut command = Command::new(program);
    command.current_dir(folder).env_clear().stdin(Stdio::null());
    command.envs(env::vars_os().filter(|(name, _)| name == "PATH" || name == "SSL_CERT_FILE"));
    // Without a template, the thousands of clones have no sample hooks to copy.
    command.env("GIT_CONFIG_NOSYSTEM", "1").env("GIT_TEMPLATE_DIR", "");
    command
}

#[track_caller]
pub fn git(folder: &Path, arguments: &[&str]) -> String {
    let settings = ["user.name=octo-demo", "user.email=octo@example.com", "maintenance.auto=false"];
    let options = settings.map(|setting| ["-c", setting]).concat();
    finish(command("git", folder).args(options).args(arguments)).ok().trim_end().to_owned()
}

pub fn write(path: &Path, bytes: impl AsRef<[u8]>) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, bytes).unwrap();
}

pub fn script(path: &Path, commands: &str) {
    write(path, format!("#!/bin/sh\n{commands}\n"));
    fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
}

/// How a program ended.
#[derive(Debug)]
pub struct Outcome {
    /// `None` if it was killed.
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Outcome {
    /// Its output, provided that it succeeded.
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.code, Some(0), "{}\n{}", self.stdout, self.stderr);
        self.stdout
    }

    #[track_caller]
    pub fn fails_with(self, message: &str) -> Self {
        assert_eq!(self.code, Some(1), "{}\n{}", self.stdout, self.stderr);
        assert_has(&self.stderr, message);
        self
    }
}

/// A program that is killed when this is dropped. It prints to files, which never fill up.
pub struct Running {
    child: Child,
    output: [File; 2],
}

impl Running {
    pub fn start(command: &mut Command) -> Self {
        let output = [(); 2].map(|()| tempfile::tempfile().unwrap());
        command.stdout(output[0].try_clone().unwrap()).stderr(output[1].try_clone().unwrap());
        let child = command
            .spawn()
            .unwrap_or_else(|error| panic!("cannot start {:?}: {error}", command.get_program()));
        Self { child, output }
    }

    pub fn stdout(&self) -> String {
        contents(&self.output[0])
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    pub fn has_ended(&mut self) -> bool {
        self.child.try_wait().unwrap().is_some()
    }

    pub fn kill(&mut self) {
        let _ = self.child.kill();
        self.child.wait().unwrap();
    }

    pub fn finish(mut self) -> Outcome {
        let code = self.child.wait().unwrap().code();
        let [stdout, stderr] = self.output.each_ref().map(contents);
        Outcome { code, stdout, stderr }
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.kill();
    }
}

/// Read without seeking, since the program shares the file's position.
fn contents(file: &File) -> String {
    let mut bytes = vec![0; file.metadata().unwrap().len() as usize];
    file.read_exact_at(&mut bytes, 0).unwrap();
    String::from_utf8_lossy(&bytes).into_owned()
}

pub fn finish(command: &mut Command) -> Outcome {
    Running::start(command).finish()
}

/// Polls until the condition holds. The polls become less frequent, because asking a browser costs
/// about 10 ms of CPU time. The limit only keeps a broken test from hanging.
#[track_caller]
pub fn wait_until(what: &str, mut condition: impl FnMut() -> bool) {
    let start = Instant::now();
    while !condition() {
        let waited = start.elapsed();
        assert!(waited < Duration::from_secs(120), "gave up waiting until {what}");
        thread::sleep((waited / 4).clamp(Duration::from_millis(10), Duration::from_millis(100)));
    }
}

pub fn free_port() -> u16 {
    TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port()
}
