; An access that never happens stretches a range past the end of the address space. That runs the original.
; RUN: %compare --fallback -passes=polly-codegen -- %S/Inputs/arrays.c

@A = global [21 x i64] zeroinitializer

; void kernel(long far, long *to, long *from) {
;   for (int i = 0; i < 20; i++) {
;     to[i] = from[i] + 1;
;     if (from[i] == 123456)
;       to[i + far] = 0;
;   }
; }
define void @kernel(i64 %far, ptr %to, ptr %from) {
entry:
  br label %for.cond
for.cond:
  %i = phi i32 [ 0, %entry ], [ %i.next, %for.inc ]
  %i.more = icmp samesign ult i32 %i, 20
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %i.wide = zext nneg i32 %i to i64
  %from.i.ptr = getelementptr inbounds nuw i64, ptr %from, i64 %i.wide
  %from.i = load i64, ptr %from.i.ptr
  %add = add nsw i64 %from.i, 1
  %i.wide2 = zext nneg i32 %i to i64
  %to.i.ptr = getelementptr inbounds nuw i64, ptr %to, i64 %i.wide2
  store i64 %add, ptr %to.i.ptr
  %i.wide3 = zext nneg i32 %i to i64
  %from.i.ptr2 = getelementptr inbounds nuw i64, ptr %from, i64 %i.wide3
  %from.i2 = load i64, ptr %from.i.ptr2
  %cmp = icmp eq i64 %from.i2, 123456
  br i1 %cmp, label %if.then, label %for.inc
if.then:
  %i.wide4 = zext nneg i32 %i to i64
  %to.far.row = getelementptr i64, ptr %to, i64 %far
  %to.far.i.ptr = getelementptr i64, ptr %to.far.row, i64 %i.wide4
  store i64 0, ptr %to.far.i.ptr
  br label %for.inc
for.inc:
  %i.next = add nuw nsw i32 %i, 1
  br label %for.cond
for.end:
  ret void
}

define i32 @main() {
entry:
  call void @fill_long(i64 21, ptr @A)
  call void @kernel(i64 2305843009213693922, ptr getelementptr inbounds nuw (i8, ptr @A, i64 8), ptr @A)
  call void @show(i64 168, ptr @A)
  ret i32 0
}

declare void @fill_long(i64, ptr)
declare void @show(i64, ptr)
