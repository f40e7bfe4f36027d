-- Enough rows to split and merge pages, and a query for each large part of the engine.
CREATE TABLE item(id INTEGER PRIMARY KEY, kind INT, price REAL, name TEXT COLLATE NOCASE, data BLOB);
CREATE TABLE sale(item INT REFERENCES item ON DELETE CASCADE, day INT, count INT, PRIMARY KEY(item, day)) WITHOUT ROWID;
CREATE TABLE log(entry TEXT);
CREATE TRIGGER logged AFTER UPDATE ON item WHEN new.id % 97 = 0 BEGIN INSERT INTO log VALUES(new.name); END;
PRAGMA foreign_keys = ON;

WITH RECURSIVE number(n, x) AS (SELECT 1, 7 UNION ALL SELECT n + 1, x * 48271 % 2147483647 FROM number WHERE n < 30000)
INSERT INTO item SELECT n, x % 37, x % 10007 / 7.0, printf('Item %x é %.*c', x, x % 50, 'z'), zeroblob(x % 300) FROM number;
INSERT OR IGNORE INTO sale SELECT a.id, (a.id * b.id) % 365, b.kind FROM item a, item b WHERE b.id <= 3;
CREATE INDEX by_kind ON item(kind, price DESC);
CREATE INDEX by_name ON item(name);
ANALYZE;

UPDATE item SET name = upper(replace(name, 'z', 'xy')), price = price * 1.1 WHERE kind % 3 = 0;
DELETE FROM item WHERE id % 5 = 0;
BEGIN; DELETE FROM sale WHERE day < 200; ROLLBACK;
ALTER TABLE item RENAME COLUMN data TO picture;
VACUUM;

SELECT kind, count(*), sum(price), min(name), max(length(picture)) FROM item GROUP BY kind;
SELECT day, sum(count * price) FROM sale JOIN item ON item = id WHERE kind IN (1, 5, 9) OR name LIKE '%ab%' GROUP BY day;
SELECT id, rank() OVER w, avg(price) OVER w FROM item WINDOW w AS (PARTITION BY kind ORDER BY price ROWS 3 PRECEDING) LIMIT 200;
SELECT kind FROM item WHERE name GLOB '*7f*' EXCEPT SELECT count FROM sale WHERE day = 3 ORDER BY 1;
SELECT json_group_array(json_object('name', entry, 'hex', hex(substr(entry, 3, 9)))) FROM log;
SELECT date('2000-01-01', day || ' days'), printf('%,d %e', item * 1000003, item / 3.0) FROM sale ORDER BY day, item LIMIT 100;
SELECT * FROM sqlite_stat1;
PRAGMA integrity_check;
