//! Compiles the special-purpose code.

fn main() {
    println!("cargo::rerun-if-changed=special.c");
    cc::Build::new().file("special.c").compile("special");
}
