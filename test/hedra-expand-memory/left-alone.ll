; Calls stay where they do not move whole elements in order, or where no loop uses their array.
; RUN: hedra-opt %s -passes=hedra-expand-memory -S | FileCheck %s
;
; CHECK-NOT: run.counter
; CHECK: call void @llvm.memset
; CHECK: call void @llvm.memmove
; CHECK: call void @llvm.memset
; CHECK-NOT: run.counter

; void f(long n, long bytes, double *a, char *log) {
;   for (long i = 0; i < n; i++) {
;     __builtin_memset(a, 0, bytes);
;     a[i] += 1;
;     __builtin_memmove(a + 1, a, n * 8);
;     __builtin_memset(log, 1, n * 8);
;   }
; }
define void @f(i64 %n, i64 %bytes, ptr %a, ptr %log) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.body ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %for.body, label %for.end
for.body:
  call void @llvm.memset.p0.i64(ptr align 8 %a, i8 0, i64 %bytes, i1 false)
  %a.i.ptr = getelementptr inbounds nuw double, ptr %a, i64 %i
  %a.i = load double, ptr %a.i.ptr
  %add = fadd double %a.i, 1.000000e+00
  store double %add, ptr %a.i.ptr
  %a.ptr = getelementptr inbounds nuw i8, ptr %a, i64 8
  %mul = shl nsw i64 %n, 3
  call void @llvm.memmove.p0.p0.i64(ptr align 8 %a.ptr, ptr align 8 %a, i64 %mul, i1 false)
  %mul2 = shl nsw i64 %n, 3
  call void @llvm.memset.p0.i64(ptr align 1 %log, i8 1, i64 %mul2, i1 false)
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
for.end:
  ret void
}
