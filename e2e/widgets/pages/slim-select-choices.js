import "slim-select/styles";
import SlimSelect from "slim-select";
import { nativeSelect } from "./kit/choices.js";

new SlimSelect({ select: nativeSelect() });
