; The inspection reads no table that the nest would not have read.
; RUN: %compare -hedra-row-tables -passes='early-cse<memssa>,polly-codegen'

@__const.main.memory = private unnamed_addr constant [3 x i64] [i64 1, i64 2, i64 3]
@format = private constant [12 x i8] c"%ld %ld %ld\00"

; void kernel(long n, long m, long **a, long **b) {
;   for (long i = 0; i < n; i++) {
;     a[i][0] += i;
;     for (long j = 0; j < m; j++)
;       a[i][j] += b[j][i];
;   }
; }
define void @kernel(i64 %n, i64 %m, ptr %a, ptr %b) {
entry:
  br label %for.i
for.i:
  %i = phi i64 [ 0, %entry ], [ %i.next, %i.latch ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %i.body, label %i.end
i.body:
  %a.i.ptr = getelementptr inbounds nuw ptr, ptr %a, i64 %i
  %a.i = load ptr, ptr %a.i.ptr, !tbaa !0
  %a.i.val = load i64, ptr %a.i, !tbaa !5
  %add = add nsw i64 %a.i.val, %i
  store i64 %add, ptr %a.i, !tbaa !5
  br label %for.j
for.j:
  %j = phi i64 [ 0, %i.body ], [ %j.next, %j.body ]
  %j.more = icmp slt i64 %j, %m
  br i1 %j.more, label %j.body, label %i.latch
j.body:
  %b.j.ptr = getelementptr inbounds nuw ptr, ptr %b, i64 %j
  %b.j = load ptr, ptr %b.j.ptr, !tbaa !0
  %b.j.i.ptr = getelementptr inbounds nuw i64, ptr %b.j, i64 %i
  %b.j.i = load i64, ptr %b.j.i.ptr, !tbaa !5
  %a.i.ptr2 = getelementptr inbounds nuw ptr, ptr %a, i64 %i
  %a.i2 = load ptr, ptr %a.i.ptr2, !tbaa !0
  %a.i2.j.ptr = getelementptr inbounds nuw i64, ptr %a.i2, i64 %j
  %a.i2.j = load i64, ptr %a.i2.j.ptr, !tbaa !5
  %add2 = add nsw i64 %a.i2.j, %b.j.i
  store i64 %add2, ptr %a.i2.j.ptr, !tbaa !5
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
  %memory = alloca [3 x i64]
  %a = alloca [3 x ptr]
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %memory, ptr align 16 @__const.main.memory, i64 24, i1 false)
  %memory.ptr = getelementptr inbounds nuw i8, ptr %memory, i64 16
  store ptr %memory.ptr, ptr %a, !tbaa !0
  %arrayinit.element.ptr = getelementptr inbounds nuw i8, ptr %a, i64 8
  store ptr %memory, ptr %arrayinit.element.ptr, !tbaa !0
  %arrayinit.element.ptr2 = getelementptr inbounds nuw i8, ptr %a, i64 16
  %memory.ptr2 = getelementptr inbounds nuw i8, ptr %memory, i64 8
  store ptr %memory.ptr2, ptr %arrayinit.element.ptr2, !tbaa !0
  call void @kernel(i64 3, i64 0, ptr %a, ptr null)
  call void @kernel(i64 0, i64 3, ptr null, ptr null)
  %memory.val = load i64, ptr %memory, !tbaa !5
  %memory.ptr3 = getelementptr inbounds nuw i8, ptr %memory, i64 8
  %memory.val2 = load i64, ptr %memory.ptr3, !tbaa !5
  %memory.ptr4 = getelementptr inbounds nuw i8, ptr %memory, i64 16
  %memory.val3 = load i64, ptr %memory.ptr4, !tbaa !5
  %printf = call i32 (ptr, ...) @printf(ptr @format, i64 %memory.val, i64 %memory.val2, i64 %memory.val3)
  ret i32 0
}

declare i32 @printf(ptr, ...)

!0 = !{!1, !1, i64 0}
!1 = !{!"p1 long", !2, i64 0}
!2 = !{!"any pointer", !3, i64 0}
!3 = !{!"omnipotent char", !4, i64 0}
!4 = !{!"Simple C/C++ TBAA"}
!5 = !{!6, !6, i64 0}
!6 = !{!"long", !3, i64 0}
