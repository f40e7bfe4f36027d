; Each inner loop's pointer may be overwritten by the other loop, but only the first can run before the second.
; RUN: %compare -passes=polly-codegen -polly-invariant-load-hoisting -- %S/Inputs/arrays.c

target datalayout = "e-i64:64-i128:128-n8:16:32:64"

%struct.line = type { i64, ptr }
@A = global [30 x i64] zeroinitializer
@__const.main.a = private unnamed_addr constant %struct.line { i64 30, ptr @A }
@B = global [30 x i64] zeroinitializer
@__const.main.b = private unnamed_addr constant %struct.line { i64 20, ptr @B }

; struct line { long length, *cells; };
; void kernel(long n, long m, struct line **one, struct line **other) {
;   for (long i = 0; i < n; i++) {
;     for (long j = 0; j < m; j++)
;       (*one)->cells[j] += i + j;
;     for (long j = 0; j < m; j++)
;       (*other)->cells[j] -= i * j;
;   }
; }
define void @kernel(i64 %n, i64 %m, ptr %one, ptr %other) {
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
  %j.more = icmp slt i64 %j, %m
  br i1 %j.more, label %j.body, label %j2.preheader
j.body:
  %i.plus.j = add nuw nsw i64 %i, %j
  %one.val = load ptr, ptr %one
  %cells.ptr = getelementptr inbounds nuw i8, ptr %one.val, i64 8
  %cells.val = load ptr, ptr %cells.ptr
  %cells.j.ptr = getelementptr inbounds nuw i64, ptr %cells.val, i64 %j
  %cells.j = load i64, ptr %cells.j.ptr
  %add = add nsw i64 %cells.j, %i.plus.j
  store i64 %add, ptr %cells.j.ptr
  %j.next = add nuw nsw i64 %j, 1
  br label %for.j
j2.preheader:
  br label %for.j2
for.j2:
  %j2 = phi i64 [ %j2.next, %j2.body ], [ 0, %j2.preheader ]
  %j2.more = icmp slt i64 %j2, %m
  br i1 %j2.more, label %j2.body, label %i.latch
j2.body:
  %i.times.j2 = mul nuw nsw i64 %i, %j2
  %other.val = load ptr, ptr %other
  %cells.ptr2 = getelementptr inbounds nuw i8, ptr %other.val, i64 8
  %cells.val2 = load ptr, ptr %cells.ptr2
  %cells.j2.ptr = getelementptr inbounds nuw i64, ptr %cells.val2, i64 %j2
  %cells.j2 = load i64, ptr %cells.j2.ptr
  %sub = sub nsw i64 %cells.j2, %i.times.j2
  store i64 %sub, ptr %cells.j2.ptr
  %j2.next = add nuw nsw i64 %j2, 1
  br label %for.j2
i.latch:
  %i.next = add nuw nsw i64 %i, 1
  br label %for.i
i.end:
  ret void
}

define i32 @main() {
entry:
  %a = alloca %struct.line
  %b = alloca %struct.line
  %one = alloca ptr
  %other = alloca ptr
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %a, ptr align 8 @__const.main.a, i64 16, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %b, ptr align 8 @__const.main.b, i64 16, i1 false)
  store ptr %a, ptr %one
  store ptr %b, ptr %other
  call void @kernel(i64 5, i64 20, ptr %one, ptr %other)
  call void @show(i64 240, ptr @A)
  call void @show(i64 240, ptr @B)
  ret i32 0
}

declare void @show(i64, ptr)
