; A pointer that walks through an array is its start plus a multiple of the iteration number.
; RUN: %compare -passes=polly-codegen -- %S/Inputs/arrays.c

@A = global [100 x i16] zeroinitializer

; void kernel(short *p, long n) {
;   for (long i = 0; i < n; i++, p += 2)
;     *p += 9;
; }
define void @kernel(ptr %p, i64 %n) {
entry:
  br label %for.cond
for.cond:
  %p.now = phi ptr [ %p, %entry ], [ %p.next, %for.body ]
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.body ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %p.now.val = load i16, ptr %p.now
  %add = add i16 %p.now.val, 9
  store i16 %add, ptr %p.now
  %i.next = add nuw nsw i64 %i, 1
  %p.next = getelementptr inbounds nuw i8, ptr %p.now, i64 4
  br label %for.cond
for.end:
  ret void
}

define i32 @main() {
entry:
  call void @kernel(ptr getelementptr inbounds nuw (i8, ptr @A, i64 2), i64 50)
  call void @show(i64 200, ptr @A)
  ret i32 0
}

declare void @show(i64, ptr)
