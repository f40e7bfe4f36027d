! flang does not say that k never wraps. A section along a row has its stride in bytes, though it is no descriptor's.
! RUN: flang -O3 -ffp-contract=off %s -o %t.plain && %t.plain > %t.expected
! RUN: env HEDRA_OPTIONS=-hedra-verify-runtime flang -O3 -ffp-contract=off -fpass-plugin=%plugin -Rpass=hedra %s -o %t 2>&1 \
! RUN:   | FileCheck %s
! RUN: %t | diff - %t.expected

subroutine product(n, packed, x, y)
  double precision packed(*), x(*), y(*)
  k = 1
  ! CHECK: :[[#@LINE+1]]:{{.*}} loop nest optimized
  do j = 1, n
    do i = 1, j
      y(j) = y(j) + packed(k) * x(i)
      k = k + 1
    end do
  end do
end

subroutine running_mean(n, m, width, x, y)
  integer width
  double precision x(m, n), y(m, n)
  ! CHECK: :[[#@LINE+1]]:{{.*}} loop nest optimized
  do j = 1, m
    do i = 1, n - width
      y(j, i) = sum(x(j, i:i + width))
    end do
  end do
end

double precision, save :: packed(90000), x(300), y(90000)
integer, volatile :: order = 300
n = order
packed = [(1d0 / i, i = 1, 90000)]
x = packed(3:302)
y = 0
call product(n, packed, x, y)
print *, y(:300)
call running_mean(n, n, n / 20, packed, y)
print *, y(::97)
end
