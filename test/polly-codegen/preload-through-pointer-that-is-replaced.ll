; The write that replaces the dangling pointer goes through a hoisted pointer itself, which is loaded no sooner.
; RUN: %compare --fallback -passes=polly-codegen -polly-invariant-load-hoisting -- %S/Inputs/arrays.c

target datalayout = "e-i64:64-i128:128-n8:16:32:64"

%struct.line = type { i64, ptr }
@three = global i64 3
@A = global [30 x i64] zeroinitializer

; struct line { long length, *cells; };
; void kernel(long n, long value, struct line **to, long **factor) {
;   for (long i = 0; i < n; i++) {
;     (*to)->cells[i] = value;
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
  %to.val = load ptr, ptr %to
  %cells.ptr = getelementptr inbounds nuw i8, ptr %to.val, i64 8
  %cells.val = load ptr, ptr %cells.ptr
  %cells.i.ptr = getelementptr inbounds nuw i64, ptr %cells.val, i64 %i
  store i64 %value, ptr %cells.i.ptr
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
  %line = alloca %struct.line
  %to = alloca ptr
  call void @llvm.memset.p0.i64(ptr align 16 %pointers, i8 0, i64 240, i1 false)
  store ptr inttoptr (i64 8 to ptr), ptr %pointers
  store i64 30, ptr %line
  %cells.ptr = getelementptr inbounds nuw i8, ptr %line, i64 8
  store ptr %pointers, ptr %cells.ptr
  store ptr %line, ptr %to
  call void @kernel(i64 30, i64 ptrtoint (ptr @three to i64), ptr %to, ptr %pointers)
  call void @show(i64 240, ptr @A)
  ret i32 0
}

declare void @show(i64, ptr)
