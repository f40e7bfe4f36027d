; A sweep in time can be tiled once it is skewed.
; RUN: %polly %s -polly-tiling=false -passes='print<polly-opt-isl>' -disable-output 2>&1 | FileCheck %s

; void f(long n, double *restrict a, double *restrict b) {
;   for (long t = 0; t < n; t++)
;     for (long i = 1; i < n - 1; i++)
;       a[i] = a[i - 1] + a[i + 1];
; }
define void @f(i64 %n, ptr noalias %a, ptr noalias %b) {
entry:
  br label %for.t
for.t:
  %t = phi i64 [ 0, %entry ], [ %t.next, %t.latch ]
  %t.more = icmp slt i64 %t, %n
  br i1 %t.more, label %i.preheader, label %t.end
i.preheader:
  br label %for.i
for.i:
  %i = phi i64 [ %i.next, %i.body ], [ 1, %i.preheader ]
  %n.minus.1 = add nsw i64 %n, -1
  %i.more = icmp slt i64 %i, %n.minus.1
  br i1 %i.more, label %i.body, label %t.latch
i.body:
  %a.i.base = getelementptr double, ptr %a, i64 %i
  %a.i.ptr = getelementptr i8, ptr %a.i.base, i64 -8
  %a.i = load double, ptr %a.i.ptr
  %a.i.base2 = getelementptr inbounds nuw double, ptr %a, i64 %i
  %a.i.ptr2 = getelementptr inbounds nuw i8, ptr %a.i.base2, i64 8
  %a.i2 = load double, ptr %a.i.ptr2
  %add = fadd double %a.i, %a.i2
  %a.i.ptr3 = getelementptr inbounds nuw double, ptr %a, i64 %i
  store double %add, ptr %a.i.ptr3
  %i.next = add nuw nsw i64 %i, 1
  br label %for.i
t.latch:
  %t.next = add nuw nsw i64 %t, 1
  br label %for.t
t.end:
  ret void
}

; RECORDED: /schedule: /,/permutable/
; CHECK:        schedule: "[n] -> [{ Stmt_i_body[i0, i1] -> [(i0)] }, { Stmt_i_body[i0, i1] -> [(i0 + i1)] }]"
; CHECK-NEXT:   permutable: 1
