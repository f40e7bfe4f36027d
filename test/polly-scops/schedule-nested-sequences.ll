; The schedule has a sequence for each body and a band for each loop.
; RUN: %polly %s -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

; void f(long n, float *restrict a, float *restrict b) {
;   for (long i = 0; i < n; i++) {
;     a[i] = 0;
;     for (long j = 0; j < n; j++) a[i] += b[j];
;     b[i] = 2;
;   }
; }
define void @f(i64 %n, ptr noalias %a, ptr noalias %b) {
entry:
  br label %for.i
for.i:
  %i = phi i64 [ 0, %entry ], [ %i.next, %j.end ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %i.body, label %i.end
i.body:
  %a.i.ptr = getelementptr inbounds nuw float, ptr %a, i64 %i
  store float 0.000000e+00, ptr %a.i.ptr
  br label %for.j
for.j:
  %j = phi i64 [ 0, %i.body ], [ %j.next, %j.body ]
  %j.more = icmp slt i64 %j, %n
  br i1 %j.more, label %j.body, label %j.end
j.body:
  %b.j.ptr = getelementptr inbounds nuw float, ptr %b, i64 %j
  %b.j = load float, ptr %b.j.ptr
  %a.i.ptr2 = getelementptr inbounds nuw float, ptr %a, i64 %i
  %a.i = load float, ptr %a.i.ptr2
  %add = fadd float %a.i, %b.j
  store float %add, ptr %a.i.ptr2
  %j.next = add nuw nsw i64 %j, 1
  br label %for.j
j.end:
  %b.i.ptr = getelementptr inbounds nuw float, ptr %b, i64 %i
  store float 2.000000e+00, ptr %b.i.ptr
  %i.next = add nuw nsw i64 %i, 1
  br label %for.i
i.end:
  ret void
}

; RECORDED: /Stmt\w+\[[^]]*\] -> \[/
; CHECK:                      [n] -> { Stmt_i_body[i0] -> [i0, 0, 0] };
; CHECK:                      [n] -> { Stmt_j_body[i0, i1] -> [i0, 1, i1] };
; CHECK:                      [n] -> { Stmt_j_end[i0] -> [i0, 2, 0] };
