; A subscript that delinearization left negative moves into the row before.
; RUN: %polly %s -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

; void f(long n, long m, float a[][m]) {
;   for (long i = 0; i < n; i++)
;     for (long j = 0; j < m; j++) a[i][m - 1 - j] = 0;
; }
define void @f(i64 %n, i64 %m, ptr %a) {
entry:
  br label %for.i
for.i:
  %i = phi i64 [ 0, %entry ], [ %i.next, %i.latch ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %j.preheader, label %i.end
j.preheader:
  br label %for.j
for.j:
  %j = phi i64 [ %j.next, %j.body ], [ 0, %j.preheader ]
  %j.more = icmp slt i64 %j, %m
  br i1 %j.more, label %j.body, label %i.latch
j.body:
  %i.times.m = mul nsw i64 %i, %m
  %a.i.row = getelementptr inbounds float, ptr %a, i64 %i.times.m
  %xor = xor i64 %j, -1
  %a.i.m.row = getelementptr float, ptr %a.i.row, i64 %m
  %a.i.m.ptr = getelementptr float, ptr %a.i.m.row, i64 %xor
  store float 0.000000e+00, ptr %a.i.m.ptr
  %j.next = add nuw nsw i64 %j, 1
  br label %for.j
i.latch:
  %i.next = add nuw nsw i64 %i, 1
  br label %for.i
i.end:
  ret void
}

; RECORDED: /-> MemRef/
; CHECK:                      [n, m] -> { Stmt_j_body[i0, i1] -> MemRef_a[i0, -1 + m - i1] };
