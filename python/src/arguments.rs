//! Python's arguments as the library's types. A bad value is a `ValueError`.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use pyo3::exceptions::{PyOSError, PyOverflowError, PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyMapping, PyString};
use turbine::{Language, RuleOptions, Variant};

pub fn refusal(reason: impl Display) -> PyErr {
    PyValueError::new_err(reason.to_string())
}

pub fn wrong_type(given: &Bound<PyAny>, wanted: &str) -> PyErr {
    let refuse = |name| PyTypeError::new_err(format!("expected {wanted}, not {name}"));
    given.get_type().name().map_or_else(|error| error, refuse)
}

/// With the path, and of the subclass that Python's own functions would raise.
pub fn file_error(error: io::Error, path: &Path) -> PyErr {
    match error.raw_os_error().filter(|_| cfg!(unix)) {
        Some(code) => PyOSError::new_err((code, error.to_string(), path.as_os_str().to_owned())),
        None => io::Error::new(error.kind(), format!("{}: {error}", path.display())).into(),
    }
}

/// Unsigned integers, for which pyo3 by itself would raise `OverflowError`.
pub fn whole<'py, T: FromPyObjectOwned<'py>>(given: &Bound<'py, PyAny>) -> PyResult<T> {
    given.extract().map_err(Into::into).map_err(|error: PyErr| {
        if error.is_instance_of::<PyOverflowError>(given.py()) {
            return refusal(format_args!("{given} is negative or too large"));
        }
        error
    })
}

pub fn seconds(given: &Bound<PyAny>) -> PyResult<Option<Duration>> {
    let refuse = |_| refusal(format_args!("{given} is no time: give seconds, such as 30 or 0.5"));
    let duration = |seconds| Duration::try_from_secs_f64(seconds).map_err(refuse);
    whole::<Option<f64>>(given)?.map(duration).transpose()
}

pub fn one_of<T: Copy>(word: &str, choices: &[(&str, T)]) -> PyResult<T> {
    let found = choices.iter().find(|it| it.0.eq_ignore_ascii_case(word));
    found.map(|it| it.1).ok_or_else(|| {
        let known: Vec<_> = choices.iter().map(|it| it.0).collect();
        refusal(format_args!("{word:?} is none of {}", known.join(", ")))
    })
}

pub fn language(name: &str) -> PyResult<Language> {
    use Language::{English, German, Russian};
    one_of(name, &[("english", English), ("russian", Russian), ("german", German)])
}

pub fn variant(name: &str) -> PyResult<Variant> {
    name.parse().map_err(refusal)
}

/// If the game is known, they must be its own.
pub fn rules(given: Option<&Bound<PyMapping>>, game: Option<Variant>) -> PyResult<RuleOptions> {
    let mut options = RuleOptions::default();
    for item in given.map(PyMappingMethods::items).transpose()?.into_iter().flatten() {
        let (name, value): (String, Bound<PyAny>) = item.extract()?;
        options.set(&name, value.str()?.to_str()?).map_err(refusal)?;
    }
    if let Some(game) = game
        && let Some((rule, _)) = options.changed().find(|it| !game.rules().contains(it.0))
    {
        return Err(refusal(format_args!("the {game} variant has no option {}", rule.name)));
    }
    Ok(options)
}

/// The items of an iterable, where a string would be taken apart into letters by mistake.
pub fn items<'py>(given: &Bound<'py, PyAny>) -> PyResult<Vec<Bound<'py, PyAny>>> {
    if given.is_instance_of::<PyString>() {
        return Err(wrong_type(given, "a list"));
    }
    given.try_iter()?.collect()
}

pub fn texts(given: &Bound<PyAny>) -> PyResult<Vec<String>> {
    items(given)?.iter().map(PyAnyMethods::extract).collect()
}

pub type Source = Box<dyn Read + Send>;

/// A path is read as a stream. Bytes, an open file, and a string of several lines are read whole.
pub fn file(given: &Bound<PyAny>) -> PyResult<Source> {
    let is_text = given.is_instance_of::<PyString>() && given.contains("\n")?;
    let content = if is_text || given.is_instance_of::<PyBytes>() {
        given.clone()
    } else if given.hasattr("read")? {
        given.call_method0("read")?
    } else {
        let path: PathBuf = given.extract()?;
        let open = |path: &Path| {
            // Opening a folder succeeds on Unix, and only reading it fails.
            let mut file = File::open(path)?;
            file.read(&mut []).map(|_| file)
        };
        let file = given.py().detach(|| open(&path));
        return Ok(Box::new(file.map_err(|it| file_error(it, &path))?));
    };
    Ok(match content.cast::<PyString>() {
        Ok(string) => text(string.to_str()?),
        Err(_) => Box::new(Cursor::new(content.cast::<PyBytes>()?.as_bytes().to_vec())),
    })
}

/// With a byte order mark, so that no reader guesses at its encoding.
pub fn text(text: &str) -> Source {
    Box::new(Cursor::new(format!("\u{feff}{}", text.trim_start_matches('\u{feff}'))))
}
