; A check of loaded data cannot be made beforehand, and nothing is left of the attempt.
; RUN: %polly %s -S -passes=hedra-version-nests | FileCheck %s
;
; CHECK: define
; CHECK-NOT: i128
; CHECK-NOT: unchecked

; void f(long n, long *a) {
;   for (long i = 0; i < n; i++)
;     for (long j = 0; j < n; j++)
;       {
;         if (a[j] >= i + n)
;           fail();
;         a[j]++;
;       }
; }
define void @f(i64 %n, ptr %a) {
entry:
  br label %for.i
for.i:
  %i = phi i64 [ 0, %entry ], [ %i.next, %i.latch ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %j.preheader, label %i.end
j.preheader:
  br label %for.j
for.j:
  %j = phi i64 [ %j.next, %if.end ], [ 0, %j.preheader ]
  %j.more = icmp slt i64 %j, %n
  br i1 %j.more, label %j.body, label %i.latch
j.body:
  %a.j.ptr = getelementptr inbounds nuw i64, ptr %a, i64 %j
  %a.j = load i64, ptr %a.j.ptr
  %i.plus.n = add nsw i64 %i, %n
  %cmp.not = icmp slt i64 %a.j, %i.plus.n
  br i1 %cmp.not, label %if.end, label %if.then
if.then:
  call void @fail()
  unreachable
if.end:
  %a.j.ptr2 = getelementptr inbounds nuw i64, ptr %a, i64 %j
  %a.j2 = load i64, ptr %a.j.ptr2
  %inc = add nsw i64 %a.j2, 1
  store i64 %inc, ptr %a.j.ptr2
  %j.next = add nuw nsw i64 %j, 1
  br label %for.j
i.latch:
  %i.next = add nuw nsw i64 %i, 1
  br label %for.i
i.end:
  ret void
}

declare void @fail() noreturn
