; Loops stay that are long, have no constant length, or walk no local array.
; RUN: hedra-opt %s -passes=verify -S >%t.ll
; RUN: hedra-opt %s -passes=hedra-unroll-locals -S | diff %t.ll -

; void f(int n, int channels, float *a) {
;   for (int x = 0; x < n; x++) {
;     float wide[16], some[4];
;     for (int c = 0; c < 16; c++) wide[c] = a[c];
;     for (int c = 0; c < channels; c++) some[c] = wide[x];
;     for (int c = 0; c < 3; c++) a[c] += some[0];
;   }
; }
define void @f(i32 %n, i32 %channels, ptr %a) {
entry:
  %wide = alloca [16 x float]
  %some = alloca [4 x float]
  br label %for.x
for.x:
  %x = phi i32 [ 0, %entry ], [ %x.next, %x.latch ]
  %x.more = icmp slt i32 %x, %n
  br i1 %x.more, label %c.preheader, label %x.end
c.preheader:
  br label %for.c
for.c:
  %c = phi i32 [ %c.next, %c.body ], [ 0, %c.preheader ]
  %c.more = icmp samesign ult i32 %c, 16
  br i1 %c.more, label %c.body, label %c2.preheader
c.body:
  %c.wide = zext nneg i32 %c to i64
  %a.c.ptr = getelementptr inbounds nuw float, ptr %a, i64 %c.wide
  %a.c = load float, ptr %a.c.ptr
  %c.wide2 = zext nneg i32 %c to i64
  %wide.c.ptr = getelementptr inbounds nuw float, ptr %wide, i64 %c.wide2
  store float %a.c, ptr %wide.c.ptr
  %c.next = add nuw nsw i32 %c, 1
  br label %for.c
c2.preheader:
  br label %for.c2
for.c2:
  %c2 = phi i32 [ %c2.next, %c2.body ], [ 0, %c2.preheader ]
  %c2.more = icmp slt i32 %c2, %channels
  br i1 %c2.more, label %c2.body, label %c3.preheader
c2.body:
  %x.wide = zext nneg i32 %x to i64
  %wide.x.ptr = getelementptr inbounds nuw float, ptr %wide, i64 %x.wide
  %wide.x = load float, ptr %wide.x.ptr
  %c2.wide = zext nneg i32 %c2 to i64
  %some.c2.ptr = getelementptr inbounds nuw float, ptr %some, i64 %c2.wide
  store float %wide.x, ptr %some.c2.ptr
  %c2.next = add nuw nsw i32 %c2, 1
  br label %for.c2
c3.preheader:
  br label %for.c3
for.c3:
  %c3 = phi i32 [ %c3.next, %c3.body ], [ 0, %c3.preheader ]
  %c3.more = icmp samesign ult i32 %c3, 3
  br i1 %c3.more, label %c3.body, label %x.latch
c3.body:
  %some.val = load float, ptr %some
  %c3.wide = zext nneg i32 %c3 to i64
  %a.c3.ptr = getelementptr inbounds nuw float, ptr %a, i64 %c3.wide
  %a.c3 = load float, ptr %a.c3.ptr
  %add = fadd float %a.c3, %some.val
  store float %add, ptr %a.c3.ptr
  %c3.next = add nuw nsw i32 %c3, 1
  br label %for.c3
x.latch:
  %x.next = add nuw nsw i32 %x, 1
  br label %for.x
x.end:
  ret void
}
