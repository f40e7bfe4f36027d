; The default of a switch takes what no case does.
; RUN: %polly %s -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

; void f(long n, float *a) {
;   for (long i = 0; i < n; i++) {
;     switch (i) {
;     case 2: a[0] = 1; break;
;     case 5: a[1] = 2; break;
;     default: a[i + 2] += 3;
;     }
;   }
; }
define void @f(i64 %n, ptr %a) {
entry:
  br label %for.i
for.i:
  %i = phi i64 [ 0, %entry ], [ %i.next, %i.latch ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %i.body, label %i.end
i.body:
  switch i64 %i, label %sw.default [
    i64 2, label %sw.bb
    i64 5, label %sw.bb2
  ]
sw.bb:
  store float 1.000000e+00, ptr %a
  br label %i.latch
sw.bb2:
  %a.ptr = getelementptr inbounds nuw i8, ptr %a, i64 4
  store float 2.000000e+00, ptr %a.ptr
  br label %i.latch
sw.default:
  %a.i.base = getelementptr inbounds nuw float, ptr %a, i64 %i
  %a.i.ptr = getelementptr inbounds nuw i8, ptr %a.i.base, i64 8
  %a.i = load float, ptr %a.i.ptr
  %add = fadd float %a.i, 3.000000e+00
  store float %add, ptr %a.i.ptr
  br label %i.latch
i.latch:
  %i.next = add nuw nsw i64 %i, 1
  br label %for.i
i.end:
  ret void
}

; RECORDED: /-> \{ Stmt\w+\[[^]]*\]( :| \}|;)|^ *\{ Stmt\w+\[[^]]*\]( :| \}|;)/
; CHECK:                      [n] -> { Stmt_sw_default[i0] : 0 <= i0 < n and (i0 >= 6 or (3 <= i0 <= 4) or i0 <= 1) };
; CHECK:                      [n] -> { Stmt_sw_bb[2] : n >= 3 };
; CHECK:                      [n] -> { Stmt_sw_bb2[5] : n >= 6 };
