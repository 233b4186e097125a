//! The `turbine` command.

fn main() -> std::process::ExitCode {
    turbine::main()
}
