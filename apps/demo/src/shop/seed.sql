create table products (
  id serial primary key,
  name text not null,
  price numeric(8, 2) not null,
  stock integer not null
);

create table orders (
  id serial primary key,
  placed_at timestamp(0) not null default now(),
  email text not null,
  product_id integer not null references products,
  quantity integer not null,
  total numeric(8, 2) not null,
  country text not null,
  payment text not null,
  status text not null,
  error text
);

insert into products (name, price, stock) values
  ('Sencha', 12.50, 140), ('Assam', 8.90, 210), ('Oolong', 16.00, 65), ('Rooibos', 7.40, 180),
  ('Matcha', 24.00, 12), ('Teapot', 39.00, 31), ('Tea cup', 9.50, 96), ('Strainer', 5.20, 4);

-- The same orders every time, one each 24 minutes for the last 30 days. In the last three, wallet payments time out.
select setseed(0.42);

with draws as (
  select
    now() - n * interval '24 minutes' as placed_at,
    'customer' || (1 + n % 600) || '@example.com' as email,
    1 + floor(random() * 8)::int as product_id,
    1 + floor(random() * random() * 4)::int as quantity,
    (array['DE', 'DE', 'FR', 'NL', 'ES', 'IT'])[1 + floor(random() * 6)] as country,
    (array['card', 'card', 'wallet', 'wallet', 'invoice'])[1 + floor(random() * 5)] as payment,
    random() as luck,
    n < 180 as is_recent
  from generate_series(0, 1799) as n
), attempts as (
  select *, case
    when is_recent and payment = 'wallet' and luck < 0.6 then 'wallet timeout'
    when payment = 'card' and luck < 0.04 then 'card declined'
  end as error
  from draws
)
insert into orders (placed_at, email, product_id, quantity, total, country, payment, status, error)
select
  placed_at, email, product_id, quantity, quantity * price, country, payment,
  case when error is not null then 'failed' when luck > 0.97 then 'refunded' when is_recent then 'paid' else 'shipped' end,
  error
from attempts join products on products.id = product_id
order by placed_at;
