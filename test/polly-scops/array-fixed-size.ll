; Rows of fixed length come from the address computation, and bound the inner subscript.
; RUN: %polly -pass-remarks-analysis=polly-scops -passes='print<polly-function-scops>' -disable-output %s 2>&1 \
; RUN:   | FileCheck %s

define void @f(i64 %n, ptr %a) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %address = getelementptr inbounds [32 x float], ptr %a, i64 5, i64 %i
  store float 0.0, ptr %address
  %next = add nsw i64 %i, 1
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %done
done:
  ret void
}

; RECORDED: /Inbounds|Element size|-> MemRef/
; CHECK:      remark: <unknown>:0:0: Inbounds assumption: [n] -> {  : n <= 32 }
; CHECK:              float MemRef_a[*][32]; // Element size 4
; CHECK:              float MemRef_a[*][ { [] -> [(32)] } ]; // Element size 4
; CHECK:                      [n] -> { Stmt_loop[i0] -> MemRef_a[5, i0] };
