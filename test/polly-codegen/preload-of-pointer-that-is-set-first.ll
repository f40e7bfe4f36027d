; The loop sets a pointer before it follows it. The overlap is found before the stale pointer would be followed.
; RUN: %compare --fallback -passes=polly-codegen -polly-invariant-load-hoisting -- %S/Inputs/arrays.c

@three = global i64 3
@A = global [30 x i64] zeroinitializer

; void kernel(long n, long value, long *to, long **factor) {
;   for (long i = 0; i < n; i++) {
;     to[i] = value;
;     A[i] = **factor * i;
;   }
; }
define void @kernel(i64 %n, i64 %value, ptr %to, ptr %factor) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.body ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %to.i.ptr = getelementptr inbounds nuw i64, ptr %to, i64 %i
  store i64 %value, ptr %to.i.ptr
  %factor.val = load ptr, ptr %factor
  %factor.val.val = load i64, ptr %factor.val
  %mul = mul nsw i64 %factor.val.val, %i
  %A.i.ptr = getelementptr inbounds nuw i64, ptr @A, i64 %i
  store i64 %mul, ptr %A.i.ptr
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
for.end:
  ret void
}

define i32 @main() {
entry:
  %pointers = alloca [30 x ptr]
  call void @llvm.memset.p0.i64(ptr align 16 %pointers, i8 0, i64 240, i1 false)
  store ptr inttoptr (i64 8 to ptr), ptr %pointers
  call void @kernel(i64 30, i64 ptrtoint (ptr @three to i64), ptr %pointers, ptr %pointers)
  call void @show(i64 240, ptr @A)
  ret i32 0
}

declare void @show(i64, ptr)
