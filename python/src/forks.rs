//! A fork copies a value, but not the threads that serve it.

use std::{mem, process};

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

/// A value that only the process which made it may use, or drop: both would wait for its threads.
pub struct Threaded<T> {
    value: Option<T>,
    process: u32,
}

impl<T> Threaded<T> {
    pub fn new(value: T) -> Self {
        Self { value: Some(value), process: process::id() }
    }

    pub fn get(&self) -> PyResult<&T> {
        self.value.as_ref().filter(|_| self.process == process::id()).ok_or_else(forked)
    }

    pub fn get_mut(&mut self) -> PyResult<&mut T> {
        self.value.as_mut().filter(|_| self.process == process::id()).ok_or_else(forked)
    }
}

impl<T> Drop for Threaded<T> {
    fn drop(&mut self) {
        if self.process != process::id() {
            mem::forget(self.value.take());
        }
    }
}

fn forked() -> PyErr {
    PyRuntimeError::new_err("after a fork, make a new Engine")
}
