; A loop header then has no extra piece for negative sizes.
; RUN: %polly %s -hedra-tidy-model -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

; float f(long n, long m, float *a) {
;   float sum = 0;
;   for (long i = 0; i < n; i++)
;     for (long j = 0; j < m; j++) sum += a[j];
;   return sum;
; }
define float @f(i64 %n, i64 %m, ptr %a) {
entry:
  br label %for.i
for.i:
  %sum = phi float [ 0.000000e+00, %entry ], [ %sum2, %i.latch ]
  %i = phi i64 [ 0, %entry ], [ %i.next, %i.latch ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %j.preheader, label %i.end
j.preheader:
  br label %for.j
for.j:
  %sum2 = phi float [ %sum2.next, %j.body ], [ %sum, %j.preheader ]
  %j = phi i64 [ %j.next, %j.body ], [ 0, %j.preheader ]
  %j.more = icmp slt i64 %j, %m
  br i1 %j.more, label %j.body, label %i.latch
j.body:
  %a.j.ptr = getelementptr inbounds nuw float, ptr %a, i64 %j
  %a.j = load float, ptr %a.j.ptr
  %sum2.next = fadd float %sum2, %a.j
  %j.next = add nuw nsw i64 %j, 1
  br label %for.j
i.latch:
  %i.next = add nuw nsw i64 %i, 1
  br label %for.i
i.end:
  ret float %sum
}

; RECORDED: /-> \{ Stmt\w+\[[^]]*\]( :| \}|;)|^ *\{ Stmt\w+\[[^]]*\]( :| \}|;)/
; CHECK:                      [n, m] -> { Stmt_for_i[i0] : 0 <= i0 <= n };
; CHECK:                      [n, m] -> { Stmt_j_preheader[i0] : 0 <= i0 < n };
; CHECK:                      [n, m] -> { Stmt_for_j[i0, i1] : 0 <= i0 < n and 0 <= i1 <= m };
; CHECK:                      [n, m] -> { Stmt_j_body[i0, i1] : 0 <= i0 < n and 0 <= i1 < m };
; CHECK:                      [n, m] -> { Stmt_i_latch[i0] : 0 <= i0 < n };
