; memset and memcpy with affine addresses and lengths are accesses.
; RUN: %polly %s -passes='print<polly-detect>' -disable-output 2>&1 | FileCheck %s
;
; CHECK: Valid Region for Scop: for.cond => for.end
; CHECK-NOT: Valid

; void f(long n, char a[][64], char b[][64]) {
;   for (long i = 0; i < n; i++) {
;     __builtin_memcpy(b[i], a[i], i);
;     __builtin_memset(a[i], 0, 64);
;   }
; }
define void @f(i64 %n, ptr %a, ptr %b) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.body ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %b.i.ptr = getelementptr inbounds nuw [64 x i8], ptr %b, i64 %i
  %a.i.ptr = getelementptr inbounds nuw [64 x i8], ptr %a, i64 %i
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %b.i.ptr, ptr align 1 %a.i.ptr, i64 %i, i1 false)
  %a.i.ptr2 = getelementptr inbounds nuw [64 x i8], ptr %a, i64 %i
  call void @llvm.memset.p0.i64(ptr align 1 %a.i.ptr2, i8 0, i64 64, i1 false)
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
for.end:
  ret void
}
