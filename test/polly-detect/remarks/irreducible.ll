; A cycle with two entries is no loop.
; RUN: %ir | %polly -pass-remarks-missed=polly-detect -passes='print<polly-detect>' -disable-output 2>&1 | FileCheck %s
;
; CHECK: remark: <unknown>:0:0: Irreducible region encountered in control flow.

define void @f(i64 %n) {
entry:
  br label %fork
fork:
  %small = icmp slt i64 %n, 4
  br i1 %small, label %ping, label %pong
ping:
  br i1 %small, label %pong, label %exit
pong:
  br label %ping
exit:
  ret void
}
