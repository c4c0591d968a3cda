driver_resources = gnome.compile_resources('life-drivers', 'drivers.gresource.xml',
  c_name: 'life_drivers',
)
