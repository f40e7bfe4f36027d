! A budget that ends while variables are moved to arrays is reported as spent, and is no internal error.
! RUN: flang -O3 -S -emit-llvm -mllvm -opt-bisect-limit=0 %s -o %t.ll 2>/dev/null
! RUN: hedra-opt -O3 -hedra-position=late -hedra-scop-budget=3000000 -pass-remarks-missed=hedra -disable-output %t.ll \
! RUN:   2>&1 | FileCheck %s --implicit-check-not=panic --implicit-check-not=internal
! CHECK: the budget of isl operations is spent

subroutine product(a, b, c)
  real :: a(0:47, 0:*), b(0:47, 0:*), c(0:47, 0:*)
  do i = 0, 31
    block
      real :: column(0:48)
      column = 0
      do j = 0, 31
        do k = 0, 31
          column(k) = column(k) + a(j, i) * b(k, j)
        end do
      end do
      do k = 0, 31
        c(k, i) = c(k, i) + column(k)
      end do
    end block
  end do
end subroutine
