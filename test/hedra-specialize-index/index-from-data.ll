; With fixed bases, a nest that chooses its source by data is a SCoP.
; RUN: %compare -polly-invariant-load-hoisting \
; RUN:   -passes='hedra-specialize-index,adce,instcombine,early-cse<memssa>,polly-codegen'

@__const.main.x = private unnamed_addr constant [3 x i64] [i64 1, i64 2, i64 3]
@__const.main.y = private unnamed_addr constant [3 x i64] [i64 10, i64 20, i64 30]
@__const.main.choice = private unnamed_addr constant [3 x i64] [i64 1, i64 6, i64 5]
@format = private constant [12 x i8] c"%ld %ld %ld\00"

; void kernel(long n, long *x, long *y, long *restrict choice, long *restrict out) {
;   long *sources[2] = {x, y};
;   for (long i = 0; i < n; i++)
;     for (long j = 0; j < n; j++)
;       out[j] += sources[choice[j] >> i & 1][i];
; }
define void @kernel(i64 %n, ptr %x, ptr %y, ptr noalias %choice, ptr noalias %out) {
entry:
  %sources = alloca [2 x ptr]
  store ptr %x, ptr %sources
  %arrayinit.element.ptr = getelementptr inbounds nuw i8, ptr %sources, i64 8
  store ptr %y, ptr %arrayinit.element.ptr
  br label %for.i
for.i:
  %i = phi i64 [ 0, %entry ], [ %i.next, %i.latch ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %j.preheader, label %i.end
j.preheader:
  br label %for.j
for.j:
  %j = phi i64 [ %j.next, %j.body ], [ 0, %j.preheader ]
  %j.more = icmp slt i64 %j, %n
  br i1 %j.more, label %j.body, label %i.latch
j.body:
  %choice.j.ptr = getelementptr inbounds nuw i64, ptr %choice, i64 %j
  %choice.j = load i64, ptr %choice.j.ptr
  %shr = lshr i64 %choice.j, %i
  %and = and i64 %shr, 1
  %sources.ptr = getelementptr inbounds nuw ptr, ptr %sources, i64 %and
  %sources.val = load ptr, ptr %sources.ptr
  %sources.i.ptr = getelementptr inbounds nuw i64, ptr %sources.val, i64 %i
  %sources.i = load i64, ptr %sources.i.ptr
  %out.j.ptr = getelementptr inbounds nuw i64, ptr %out, i64 %j
  %out.j = load i64, ptr %out.j.ptr
  %add = add nsw i64 %out.j, %sources.i
  store i64 %add, ptr %out.j.ptr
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
  %x = alloca [3 x i64]
  %y = alloca [3 x i64]
  %choice = alloca [3 x i64]
  %out = alloca [3 x i64]
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %x, ptr align 16 @__const.main.x, i64 24, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %y, ptr align 16 @__const.main.y, i64 24, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %choice, ptr align 16 @__const.main.choice, i64 24, i1 false)
  call void @llvm.memset.p0.i64(ptr align 16 %out, i8 0, i64 24, i1 false)
  call void @kernel(i64 3, ptr %x, ptr %y, ptr %choice, ptr %out)
  %out.val = load i64, ptr %out
  %out.ptr = getelementptr inbounds nuw i8, ptr %out, i64 8
  %out.val2 = load i64, ptr %out.ptr
  %out.ptr2 = getelementptr inbounds nuw i8, ptr %out, i64 16
  %out.val3 = load i64, ptr %out.ptr2
  %printf = call i32 (ptr, ...) @printf(ptr @format, i64 %out.val, i64 %out.val2, i64 %out.val3)
  ret i32 0
}

declare i32 @printf(ptr, ...)
