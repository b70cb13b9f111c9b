-- Sends the notices of a group of changes, 16 to a payload, which holds 8,000 bytes. False if there are none.
CREATE FUNCTION send_notices(channel text, notices text[]) RETURNS boolean LANGUAGE plpgsql VOLATILE AS $$
BEGIN
    FOR place IN 1..coalesce(cardinality(notices), 0) BY 16 LOOP
        PERFORM pg_notify(channel, array_to_string(notices[place:place + 15], ''));
    END LOOP;
    RETURN notices IS NOT NULL;
END $$;
