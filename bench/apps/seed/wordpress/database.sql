create database app;
create user app@localhost identified by 'sample-pass-77';
grant all on app.* to app@localhost;
