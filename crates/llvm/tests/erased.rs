//! The use of an erased handle aborts, so each case runs in a process of its own.

use std::env;
use std::process::Command;

use hedra_link_llvm as _;
use hedra_llvm::ir::{Builder, Value};
use hedra_llvm::pipeline::Tool;

const IR: &str = "
define i32 @f(i32 %x) {
entry:
  %unused = add i32 %x, 1
  ret i32 %x
dead:
  unreachable
}
declare void @g()";

#[test]
#[ignore = "the other test runs it"]
fn erase_and_use() {
    let mut tool = Tool::default();
    let [f, g] = tool.read("test", IR.as_bytes(), "", "").unwrap().functions().try_into().unwrap();
    let [entry, dead] = f.blocks().try_into().unwrap();
    let [unused, end]: [Value; 2] = entry.instructions().try_into().unwrap();
    unused.erase();
    dead.erase();
    g.erase();
    match env::var("USE").unwrap_or_default().as_str() {
        "instruction" => drop(unused.name()),
        "operand" => end.set_operand(0, unused),
        "list" => _ = Builder::at_end(entry).call(f, &[unused], ""),
        "bridge" => _ = unused.is_static_variable(),
        "block" => drop(dead.instructions()),
        "function" => drop(g.arguments()),
        _ => assert_eq!((f.verify(), f.blocks(), entry.instructions()), (Ok(()), vec![entry], vec![end])),
    }
}

#[test]
fn each_kind_of_use_is_caught() {
    for kind in ["none", "instruction", "operand", "list", "bridge", "block", "function"] {
        let output = Command::new(env::current_exe().unwrap())
            .args(["--ignored", "--nocapture", "erase_and_use"])
            .envs([("HEDRA_CHECK_HANDLES", "1"), ("USE", kind)])
            .output()
            .unwrap();
        let is_caught = String::from_utf8_lossy(&output.stderr).contains("used after it was erased");
        assert_eq!((is_caught, output.status.success()), (kind != "none", kind == "none"), "{kind}");
    }
}
