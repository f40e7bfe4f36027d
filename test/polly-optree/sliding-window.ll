; A phi that carries the previous element becomes a load of that element.
; RUN: %polly %s -polly-optree-normalize-phi -passes='print<polly-optree>' -disable-output 2>&1 | FileCheck %s
; RUN: %compare -polly-optree-normalize-phi -passes='polly-optree,polly-simplify,polly-codegen' \
; RUN:   -- %inputs/three-arrays.c

; void kernel(long n, double *restrict A, double *restrict B, double *restrict C) {
;   for (long t = 0; t < 2; t++) {
;     double previous = B[0];
;     for (long i = 0; i < n; i++) {
;       double current = B[i + 1];
;       A[i] = previous + current;
;       previous = current;
;     }
;   }
; }
define void @kernel(i64 %n, ptr noalias %A, ptr noalias %B, ptr noalias %C) {
entry:
  br label %for.t
for.t:
  %t = phi i64 [ 0, %entry ], [ %t.next, %t.latch ]
  %t.more = icmp samesign ult i64 %t, 2
  br i1 %t.more, label %t.body, label %t.end
t.body:
  %B.val = load double, ptr %B
  br label %for.i
for.i:
  %previous = phi double [ %B.val, %t.body ], [ %B.i, %i.body ]
  %i = phi i64 [ 0, %t.body ], [ %i.next, %i.body ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %i.body, label %t.latch
i.body:
  %B.i.base = getelementptr inbounds nuw double, ptr %B, i64 %i
  %B.i.ptr = getelementptr inbounds nuw i8, ptr %B.i.base, i64 8
  %B.i = load double, ptr %B.i.ptr
  %add = fadd double %previous, %B.i
  %A.i.ptr = getelementptr inbounds nuw double, ptr %A, i64 %i
  store double %add, ptr %A.i.ptr
  %i.next = add nuw nsw i64 %i, 1
  br label %for.i
t.latch:
  %t.next = add nuw nsw i64 %t, 1
  br label %for.t
t.end:
  ret void
}

; CHECK: Reloads: 2
; CHECK: new: [n] -> { Stmt_i_body[i0, i1] -> MemRef_B[i1] };
