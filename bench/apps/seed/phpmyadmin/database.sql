create database app;
create user app@localhost identified by 'sample-pass-77';
grant all on app.* to app@localhost;
use app;
create table customers (id int primary key auto_increment, name varchar(40), city varchar(30), balance decimal(8, 2));
insert into customers (name, city, balance)
  select concat('Customer ', seq), elt(1 + seq % 4, 'Leeds', 'Porto', 'Graz', 'Turku'), seq * 7.25 from seq_1_to_120;
