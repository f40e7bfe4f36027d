//! `hedra doctor`: has each compiler optimize a product of matrices.

use std::process::ExitCode;

use crate::compiler::{Compiler, Language};
use crate::installed::{majors, plugin_for};
use crate::plugin::{Plugin, PluginOptions};
use crate::{Error, print};

const C: &str = "
void product(int n, float *__restrict c, const float *a, const float *b) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      for (int k = 0; k < n; k++) c[i * n + j] += a[i * n + k] * b[k * n + j];
}";
const FORTRAN: &str = "
subroutine product(n, c, a, b)
  real :: c(n, n), a(n, n), b(n, n)
  do i = 1, n; do j = 1, n; do k = 1, n
    c(i, j) = c(i, j) + a(i, k) * b(k, j)
  end do; end do; end do
end subroutine
";
const RUST: &str = "
#[inline(never)]
pub fn product(n: usize, c: &mut [f32], a: &[f32], b: &[f32]) {
    for i in 0..n { for j in 0..n { for k in 0..n { c[i * n + j] += a[i * n + k] * b[k * n + j] } } }
}";

/// Succeeds if Hedra works in some language.
pub(crate) fn run() -> Result<ExitCode, Error> {
    for major in majors() {
        print(format!("plugin:  {} (LLVM {major})\n", plugin_for(major)?.display()).as_bytes());
    }
    let mut status = ExitCode::FAILURE;
    for (language, source) in
        [(Language::C, C), (Language::Cxx, C), (Language::Fortran, FORTRAN), (Language::Rust, RUST)]
    {
        let finding = match examine(language, source) {
            Ok((compiler, true)) => {
                status = ExitCode::SUCCESS;
                format!("works with {compiler} (LLVM {})", compiler.llvm)
            }
            Ok((compiler, false)) => {
                format!("{compiler} loads Hedra, but a product of matrices is not optimized")
            }
            Err(error) => error.to_string(),
        };
        print(format!("{:8} {finding}\n", format!("{}:", language.habits().title)).as_bytes());
    }
    Ok(status)
}

/// The compiler, and whether Hedra optimizes `source` in it.
fn examine(language: Language, source: &str) -> Result<(Compiler, bool), Error> {
    let compiler = Compiler::find(language)?;
    // The user's options are left out, since they could keep the product from being optimized.
    let plugin = Plugin { options: Vec::new(), ..Plugin::find(compiler.major, &PluginOptions::default())? };
    let remarks = compiler.try_plugin(&plugin, source)?;
    Ok((compiler, remarks.contains("loop nest optimized")))
}
