//! A running `turbine serve`, and a client for it. The benchmark uses them too.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use serde_json::Value;
use ureq::http::Response;
use ureq::{Agent, Body};

pub struct Server {
    process: Child,
    /// Without the last slash.
    pub url: String,
    pub agent: Agent,
}

impl Server {
    pub fn start() -> Self {
        Self::with(&[])
    }

    pub fn with(flags: &[&str]) -> Self {
        Self::adjusted(|command| command.args(flags))
    }

    pub fn adjusted(adjust: impl FnOnce(&mut Command) -> &mut Command) -> Self {
        let mut command = crate::common::program();
        adjust(command.args(["serve", "--port", "0", "--no-open"]));
        let mut process = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let line = BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let url = line[line.find("http://").unwrap()..].trim_end_matches('/').to_owned();
        let agent = Agent::config_builder().http_status_as_error(false).proxy(None).build().into();
        Self { process, url, agent }
    }

    pub fn get(&self, path: &str) -> Response<Body> {
        self.agent.get(format!("{}{path}", self.url)).call().unwrap()
    }

    pub fn post(&self, path: &str, headers: &[(&str, &str)], body: &[u8]) -> Response<Body> {
        let request = self.agent.post(format!("{}{path}", self.url));
        let request = headers.iter().fold(request, |it, &(name, value)| it.header(name, value));
        request.send(body).unwrap()
    }

    /// The answer to a request that is in order.
    pub fn ask(&self, path: &str, request: &Value) -> Value {
        let (status, answer) = parse(self.post(path, &[], request.to_string().as_bytes()));
        assert_eq!(status, 200, "{answer}");
        answer
    }

    /// The path of each file in the page's folder that is served, with its size as a browser gets it.
    pub fn page(&self) -> Vec<(String, usize)> {
        let size = |path: &str| {
            let request = self.agent.get(format!("{}{path}", self.url));
            let mut response = request.header("Accept-Encoding", "gzip, br").call().unwrap();
            assert_eq!(response.status(), 200, "{path}");
            response.body_mut().read_to_vec().unwrap().len()
        };
        // The types are only for the checker.
        let paths = files_under("").into_iter().filter(|path| path != "/types.d.ts");
        let paths = paths.map(|path| path.replace("index.html", ""));
        paths.map(|path| (path.clone(), size(&path))).collect()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

pub fn parse(mut response: Response<Body>) -> (u16, Value) {
    let text = response.body_mut().read_to_string().unwrap();
    (response.status().as_u16(), serde_json::from_str(&text).expect(&text))
}

fn files_under(folder: &str) -> Vec<String> {
    let entries = std::fs::read_dir(format!("{}/src/web/page{folder}", env!("CARGO_MANIFEST_DIR")));
    let paths = entries.unwrap().map(Result::unwrap).flat_map(|entry| {
        let path = format!("{folder}/{}", entry.file_name().display());
        if entry.path().is_dir() { files_under(&path) } else { vec![path] }
    });
    paths.collect()
}
