import { MantineProvider, Rating as MantineRating } from "@mantine/core";
import "@mantine/core/styles.css";
import Rating from "@mui/material/Rating";
import { Rate } from "antd";
import { Rating as PrimeRating } from "primereact/rating";
import { held } from "./kit/form.js";
import { show } from "./kit/react.js";

const two = (draw) => () =>
  ["Service", "Quality"].map((name) =>
    held(name, 2, (value, set) => (
      <>
        <div>{name}</div>
        {draw(value, set)}
      </>
    )),
  );

show({
  antd: two((value, set) => <Rate value={value} onChange={set} />),
  mui: two((value, set) => <Rating value={value} onChange={(_, next) => set(next)} />),
  primereact: two((value, set) => (
    <PrimeRating style={{ display: "flex" }} value={value} onChange={(event) => set(event.value)} />
  )),
  mantine: two((value, set) => (
    <MantineProvider>
      <MantineRating value={value} onChange={set} />
    </MantineProvider>
  )),
});
