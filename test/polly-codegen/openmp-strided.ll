; The chunks of a loop with a step start on that step.
; RUN: %compare -passes=polly-codegen -polly-parallel -polly-parallel-force -polly-num-threads=2 \
; RUN:   -polly-scheduling=dynamic -polly-scheduling-chunksize=3 -- -l:libgomp.so.1 %S/Inputs/arrays.c
; RUN: %compare -passes=polly-codegen -polly-parallel -polly-parallel-force -polly-num-threads=2 \
; RUN:   -polly-scheduling=dynamic -polly-scheduling-chunksize=3 -polly-omp-backend=LLVM -- -fopenmp %S/Inputs/arrays.c
; RUN: FileCheck %s < %t.out.ll
; CHECK: call void @__kmpc_dispatch_init_8({{.*}}, i64 5, i64 3)

@A = global [100 x i32] zeroinitializer

; void kernel(int n) {
;   for (int i = 0; i < n; i++)
;     if (i % 5 == 2)
;       A[i] += i;
; }
define void @kernel(i32 %n) {
entry:
  br label %for.cond
for.cond:
  %i = phi i32 [ 0, %entry ], [ %i.next, %for.inc ]
  %i.more = icmp slt i32 %i, %n
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %rem = urem i32 %i, 5
  %cmp = icmp eq i32 %rem, 2
  br i1 %cmp, label %if.then, label %for.inc
if.then:
  %i.wide = zext nneg i32 %i to i64
  %A.i.ptr = getelementptr inbounds nuw i32, ptr @A, i64 %i.wide
  %A.i = load i32, ptr %A.i.ptr
  %add = add nsw i32 %A.i, %i
  store i32 %add, ptr %A.i.ptr
  br label %for.inc
for.inc:
  %i.next = add nuw nsw i32 %i, 1
  br label %for.cond
for.end:
  ret void
}

define i32 @main() {
entry:
  call void @kernel(i32 100)
  call void @kernel(i32 98)
  call void @kernel(i32 97)
  call void @kernel(i32 2)
  call void @show(i64 400, ptr @A)
  ret i32 0
}

declare void @show(i64, ptr)
