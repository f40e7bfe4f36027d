; A band has a maximum for its start and a minimum for its end.
; RUN: %compare -passes=polly-codegen -- %S/Inputs/arrays.c
; RUN: %compare -passes=polly-opt-isl,polly-codegen -polly-default-tile-size=4 -- %S/Inputs/arrays.c

@A = global [50 x [50 x double]] zeroinitializer

; void kernel(long n, long width) {
;   for (long i = 0; i < n; i++)
;     for (long j = 0; j < n; j++)
;       if (j >= i - width && j <= i + width)
;         A[i][j] += i * j;
; }
define void @kernel(i64 %n, i64 %width) {
entry:
  br label %for.i
for.i:
  %i = phi i64 [ 0, %entry ], [ %i.next, %i.latch ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %j.preheader, label %i.end
j.preheader:
  br label %for.j
for.j:
  %j = phi i64 [ %j.next, %j.latch ], [ 0, %j.preheader ]
  %j.more = icmp slt i64 %j, %n
  br i1 %j.more, label %j.body, label %i.latch
j.body:
  %i.minus.width = sub nsw i64 %i, %width
  %cmp.not = icmp slt i64 %j, %i.minus.width
  %i.plus.width = add nsw i64 %i, %width
  %cmp.not2 = icmp sgt i64 %j, %i.plus.width
  %or.cond = select i1 %cmp.not, i1 true, i1 %cmp.not2
  br i1 %or.cond, label %j.latch, label %if.then
if.then:
  %i.times.j = mul nuw nsw i64 %i, %j
  %i.times.j.fp = uitofp nneg i64 %i.times.j to double
  %A.i.row = getelementptr inbounds nuw [50 x double], ptr @A, i64 %i
  %A.i.j.ptr = getelementptr inbounds nuw double, ptr %A.i.row, i64 %j
  %A.i.j = load double, ptr %A.i.j.ptr
  %add = fadd double %A.i.j, %i.times.j.fp
  store double %add, ptr %A.i.j.ptr
  br label %j.latch
j.latch:
  %j.next = add nuw nsw i64 %j, 1
  br label %for.j
i.latch:
  %i.next = add nuw nsw i64 %i, 1
  br label %for.i
i.end:
  ret void
}

define i32 @main() {
entry:
  call void @kernel(i64 50, i64 3)
  call void @kernel(i64 17, i64 40)
  call void @kernel(i64 9, i64 0)
  call void @show(i64 20000, ptr @A)
  ret i32 0
}

declare void @show(i64, ptr)
