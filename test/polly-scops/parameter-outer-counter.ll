; The counter of a loop around the SCoP is a parameter.
; RUN: %polly %s -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

; void f(long n, float *a) {
;   for (long t = 0; more(); t++)
;     for (long i = 0; i < n; i++) a[i + t] = 0;
; }
define void @f(i64 %n, ptr %a) {
entry:
  br label %for.t
for.t:
  %t = phi i64 [ 0, %entry ], [ %t.next, %t.latch ]
  %more = call i32 @more()
  %tobool.not = icmp eq i32 %more, 0
  br i1 %tobool.not, label %t.end, label %i.preheader
i.preheader:
  br label %for.i
for.i:
  %i = phi i64 [ %i.next, %i.body ], [ 0, %i.preheader ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %i.body, label %t.latch
i.body:
  %a.i.row = getelementptr inbounds nuw float, ptr %a, i64 %i
  %a.i.t.ptr = getelementptr inbounds nuw float, ptr %a.i.row, i64 %t
  store float 0.000000e+00, ptr %a.i.t.ptr
  %i.next = add nuw nsw i64 %i, 1
  br label %for.i
t.latch:
  %t.next = add nuw nsw i64 %t, 1
  br label %for.t
t.end:
  ret void
}

declare i32 @more()

; RECORDED: /^ +p\d|-> MemRef/
; CHECK:          p0: %n
; CHECK-NEXT:     p1: {0,+,1}<nuw><nsw><%for.t>
; CHECK:                      [n, p_1] -> { Stmt_i_body[i0] -> MemRef_a[p_1 + i0] };
; CHECK:                      [n, p_1] -> { Stmt_t_latch[] -> MemRef_t_next[] };
