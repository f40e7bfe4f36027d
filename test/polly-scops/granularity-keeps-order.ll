; Computations whose accesses interleave stay together.
; RUN: %polly %s -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

; void f(long n, float *restrict a, float *restrict b) {
;   for (long i = 0; i < n; i++) {
;     float x = a[i], y = b[i];
;     a[i + 1] = x;
;     b[i + 1] = y;
;   }
; }
define void @f(i64 %n, ptr noalias %a, ptr noalias %b) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.body ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %a.i.ptr = getelementptr inbounds nuw float, ptr %a, i64 %i
  %a.i = load float, ptr %a.i.ptr
  %b.i.ptr = getelementptr inbounds nuw float, ptr %b, i64 %i
  %b.i = load float, ptr %b.i.ptr
  %a.i.base = getelementptr inbounds nuw float, ptr %a, i64 %i
  %a.i.ptr2 = getelementptr inbounds nuw i8, ptr %a.i.base, i64 4
  store float %a.i, ptr %a.i.ptr2
  %b.i.base = getelementptr inbounds nuw float, ptr %b, i64 %i
  %b.i.ptr2 = getelementptr inbounds nuw i8, ptr %b.i.base, i64 4
  store float %b.i, ptr %b.i.ptr2
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
for.end:
  ret void
}

; RECORDED: /-> MemRef/
; CHECK:                      [n] -> { Stmt_for_body[i0] -> MemRef_a[i0] };
; CHECK:                      [n] -> { Stmt_for_body[i0] -> MemRef_b[i0] };
; CHECK:                      [n] -> { Stmt_for_body[i0] -> MemRef_a[1 + i0] };
; CHECK:                      [n] -> { Stmt_for_body[i0] -> MemRef_b[1 + i0] };
