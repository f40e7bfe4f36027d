; A nest that writes the table is no SCoP as a whole.
; RUN: %polly %s -hedra-row-tables -passes='print<polly-detect>' -pass-remarks-missed=polly-detect -disable-output \
; RUN:   2>&1 | FileCheck %s
; CHECK: The base address of this array is not invariant inside the loop

; void kernel(long n, double **a, double *spare) {
;   for (long i = 0; i < n; i++) {
;     for (long j = 0; j < n; j++)
;       a[i][j] += 1;
;     a[n - i] = spare;
;   }
; }
define void @kernel(i64 %n, ptr %a, ptr %spare) {
entry:
  br label %for.i
for.i:
  %i = phi i64 [ 0, %entry ], [ %i.next, %j.end ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %j.preheader, label %i.end
j.preheader:
  br label %for.j
for.j:
  %j = phi i64 [ %j.next, %j.body ], [ 0, %j.preheader ]
  %j.more = icmp slt i64 %j, %n
  br i1 %j.more, label %j.body, label %j.end
j.body:
  %a.i.ptr = getelementptr inbounds nuw ptr, ptr %a, i64 %i
  %a.i = load ptr, ptr %a.i.ptr
  %a.i.j.ptr = getelementptr inbounds nuw double, ptr %a.i, i64 %j
  %a.i.j = load double, ptr %a.i.j.ptr
  %add = fadd double %a.i.j, 1.000000e+00
  store double %add, ptr %a.i.j.ptr
  %j.next = add nuw nsw i64 %j, 1
  br label %for.j
j.end:
  %n.minus.i = sub nsw i64 %n, %i
  %a.ptr = getelementptr inbounds ptr, ptr %a, i64 %n.minus.i
  store ptr %spare, ptr %a.ptr
  %i.next = add nuw nsw i64 %i, 1
  br label %for.i
i.end:
  ret void
}
