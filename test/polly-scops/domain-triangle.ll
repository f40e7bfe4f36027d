; An inner bound may hold the outer counter.
; RUN: %polly %s -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

; void f(long n, float *a) {
;   for (long i = 0; i < n; i++)
;     for (long j = 0; j <= i; j++) a[j] += 1;
; }
define void @f(i64 %n, ptr %a) {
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
  %j.done = icmp samesign ugt i64 %j, %i
  br i1 %j.done, label %i.latch, label %j.body
j.body:
  %a.j.ptr = getelementptr inbounds nuw float, ptr %a, i64 %j
  %a.j = load float, ptr %a.j.ptr
  %add = fadd float %a.j, 1.000000e+00
  store float %add, ptr %a.j.ptr
  %j.next = add nuw nsw i64 %j, 1
  br label %for.j
i.latch:
  %i.next = add nuw nsw i64 %i, 1
  br label %for.i
i.end:
  ret void
}

; RECORDED: /-> \{ Stmt\w+\[[^]]*\]( :| \}|;)|^ *\{ Stmt\w+\[[^]]*\]( :| \}|;)/
; CHECK:                      [n] -> { Stmt_j_body[i0, i1] : i0 < n and 0 <= i1 <= i0 };
