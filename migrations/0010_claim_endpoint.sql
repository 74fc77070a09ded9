-- Claiming an endpoint.
select 1;
